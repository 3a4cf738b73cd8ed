package library;

import dev.copra.annotations.Service;

@Service
public interface Cloud {}
