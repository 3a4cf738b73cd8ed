#!/bin/sh
# Writes the sounds beside this script, with SoX, LAME and FFmpeg. A tone is a fifth of a second at half of full scale:
# 440 Hz on the left, or alone, and 660 Hz on the right.
set -e
cd "$(dirname "$0")"
tone() { rate=$1 channels=$2; shift 2; sox -D -r "$rate" -c "$channels" -n "$@" synth 0.2 sine 440 sine 660 vol 0.5; }
convert() { ffmpeg -v error -y -i "$@"; }

tone 8000 2 -b 8 u8.wav
tone 8000 2 -b 16 s16.wav
tone 8000 1 -b 24 s24-extensible.wav
tone 8000 1 -b 32 s32-extensible.wav
tone 8000 1 -b 32 -e float f32.wav
convert f32.wav -c:a pcm_f64le f64-extensible.wav
convert s16.wav -metadata title=Tone -f wav - > piped.wav
convert f32.wav -c:a adpcm_ima_wav adpcm.wav
convert f32.wav -c:a libopus -b:a 6k opus.ogg

tone 44100 2 -b 16 source.wav
tone 44100 1 -b 16 mono-source.wav
sox source.wav stereo.ogg
sox mono-source.wav -r 22050 mono.ogg
lame --quiet -b 128 source.wav cbr.mp3
lame --quiet -V 2 --tt Tone --add-id3v2 source.wav vbr-id3.mp3
lame --quiet -V 2 mono-source.wav mono.mp3
lame --quiet -b 128 -p source.wav checksums.mp3
lame --quiet -b 64 --resample 22.05 source.wav mpeg2.mp3
lame --quiet -b 32 --resample 8 mono-source.wav mpeg25.mp3
lame --quiet -b 128 -t source.wav untagged.mp3
convert source.wav -ar 48000 ffmpeg.mp3

# Noise has every band, so this one is compared with what LAME itself decodes.
sox -R -r 24000 -n -b 16 source.wav synth 0.25 whitenoise vol 0.3
lame --quiet -V 4 --resample 24 source.wav noise.mp3
lame --quiet --decode noise.mp3 noise-decoded.wav
rm source.wav mono-source.wav
