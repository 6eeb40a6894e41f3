#pragma once

namespace farlink {

// What one job may allocate. WebAssembly addresses 4 GiB, and the job's input needs room too.
inline constexpr double kMemoryLimit = 3.5e9;

// Throws too-large unless a job on n rows fits, saying what it needs and how many rows would fit.
// `bytes` is what it needs; `power` is 1 if that grows as n, and 2 if as n squared.
void require_memory(int n, double bytes, int power);

}  // namespace farlink
