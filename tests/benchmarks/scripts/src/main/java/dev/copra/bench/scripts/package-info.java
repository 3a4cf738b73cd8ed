/** JMH benchmarks of one call from script into Java. */
package dev.copra.bench.scripts;
