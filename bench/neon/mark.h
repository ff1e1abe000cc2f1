/* How an emulated program tells the plugin what to count: with system calls that do not exist. */
#ifndef BENCH_NEON_MARK_H
#define BENCH_NEON_MARK_H

enum { MARK_START = 30000, MARK_STOP };

#endif
