#pragma once

#include <bit>

#include "simd.hpp"

// Vectors of two 64-bit words, one from each of two rows, for kernels that pack several columns
// into a word.
namespace farlink {

using Words = std::uint64_t __attribute__((vector_size(16)));
using Halves = std::uint32_t __attribute__((vector_size(16)));
using Quarters = std::uint16_t __attribute__((vector_size(16)));
using Octets = std::uint8_t __attribute__((vector_size(16)));

template <class Vector>
Vector both(const double* word) {
  const auto bits = load<std::uint64_t>(word);
  return (Vector)Words{bits, bits};
}

// The 16-bit number at this place, counted from the start of some words.
inline unsigned quarter(const double* words, std::size_t at) {
  return load<std::uint16_t>(reinterpret_cast<const char*>(words) + 2 * at);
}

inline void set_quarter(double* words, std::size_t at, unsigned value) {
  store(reinterpret_cast<char*>(words) + 2 * at, static_cast<std::uint16_t>(value));
}

#ifdef __wasm_simd128__

inline Octets count_bits(Words x) { return (Octets)wasm_i8x16_popcnt((v128_t)x); }
inline unsigned top_bits(Quarters x) { return wasm_i16x8_bitmask((v128_t)x); }
inline Quarters add_pairs(Octets x) {
  return (Quarters)wasm_u16x8_extadd_pairwise_u8x16((v128_t)x);
}
inline Halves add_pairs(Quarters x) { return (Halves)wasm_u32x4_extadd_pairwise_u16x8((v128_t)x); }

#else

inline Octets count_bits(Words x) {
  auto bytes = (Octets)x;
  for (int i = 0; i < 16; ++i) bytes[i] = std::popcount(bytes[i]);
  return bytes;
}

inline unsigned top_bits(Quarters x) {
  unsigned bits = 0;
  for (int i = 0; i < 8; ++i) bits |= (x[i] >> 15U) << i;
  return bits;
}

inline Quarters add_pairs(Octets x) { return ((Quarters)x & 0xff) + ((Quarters)x >> 8); }
inline Halves add_pairs(Quarters x) { return ((Halves)x & 0xffff) + ((Halves)x >> 16); }

#endif

// The sum of the parts of each word.
inline Doubles total(Halves x) {
  const Words sums = ((Words)x << 32 >> 32) + ((Words)x >> 32);
  return (Doubles)(sums | (Words)splat(0x1p52)) - 0x1p52;
}
inline Doubles total(Quarters x) { return total(add_pairs(x)); }
inline Doubles total(Octets x) { return total(add_pairs(x)); }

}  // namespace farlink
