#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// 128-bit vectors. The compiler supplies their arithmetic; this file adds the rest, as WebAssembly
// instructions or, in a native build, lane by lane.
namespace farlink {

using Doubles = double __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

template <class Vector = Doubles>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

inline Doubles splat(double x) { return Doubles{x, x}; }
inline Floats splat(float x) { return Floats{x, x, x, x}; }
inline Ints splat(std::int32_t x) { return Ints{x, x, x, x}; }

// Of numbers or of vectors. Each gives `a` where either is NaN.
template <class T>
T greater(T a, T b) {
  return a < b ? b : a;
}

template <class T>
T lesser(T a, T b) {
  return b < a ? b : a;
}

inline auto is_present(Doubles x) { return x == x; }  // NOLINT(misc-redundant-expression): NaN

// Adding this to a number leaves the nearest whole number in the low bits of the sum.
inline constexpr double kRoundingShift = 0x1.8p52;

#ifdef __wasm_simd128__

inline Doubles magnitude(Doubles x) { return (Doubles)wasm_f64x2_abs((v128_t)x); }
inline Doubles root(Doubles x) { return (Doubles)wasm_f64x2_sqrt((v128_t)x); }

// The greater of 0 and x, or 0 for NaN. The compiler would make two instructions of `greater`.
inline Doubles positive_part(Doubles x) { return (Doubles)wasm_f64x2_pmax(v128_t{}, (v128_t)x); }

// Whether any lane of a comparison is true.
template <class Mask>
bool any(Mask mask) {
  return wasm_v128_any_true((v128_t)mask);
}

// One bit for each lane of a comparison: of four numbers, or of two doubles.
inline unsigned lanes(Ints mask) { return wasm_i32x4_bitmask((v128_t)mask); }
inline unsigned two_lanes(Ints mask) { return wasm_i64x2_bitmask((v128_t)mask); }

// Lane i is a[2i] b[2i] + a[2i + 1] b[2i + 1].
inline Ints dot(Shorts a, Shorts b) { return (Ints)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b); }

inline void store_as_doubles(double* to, Floats x) {
  store(to, wasm_f64x2_promote_low_f32x4((v128_t)x));
  store(to + 2, wasm_f64x2_promote_low_f32x4((v128_t)__builtin_shufflevector(x, x, 2, 3, 2, 3)));
}

inline Floats load_as_floats(const double* from) {
  return __builtin_shufflevector((Floats)wasm_f32x4_demote_f64x2_zero((v128_t)load(from)),
                                 (Floats)wasm_f32x4_demote_f64x2_zero((v128_t)load(from + 2)), 0, 1,
                                 4, 5);
}

#else

inline Doubles magnitude(Doubles x) { return Doubles{std::fabs(x[0]), std::fabs(x[1])}; }
inline Doubles root(Doubles x) { return Doubles{std::sqrt(x[0]), std::sqrt(x[1])}; }
inline Doubles positive_part(Doubles x) { return greater(Doubles{}, x); }

inline unsigned lanes(Ints mask) {
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}

inline unsigned two_lanes(Ints mask) { return (mask[0] & 1) | (mask[2] & 2); }

template <class Mask>
bool any(Mask mask) {
  return lanes((Ints)mask) != 0;
}

inline Ints dot(Shorts a, Shorts b) {
  Ints sums{};
  for (int i = 0; i < 8; ++i) sums[i / 2] += a[i] * b[i];
  return sums;
}

inline void store_as_doubles(double* to, Floats x) {
  for (int i = 0; i < 4; ++i) to[i] = x[i];
}

inline Floats load_as_floats(const double* from) {
  Floats x;
  for (int i = 0; i < 4; ++i) x[i] = static_cast<float>(from[i]);
  return x;
}

#endif

// One bit for each lane of two comparisons of doubles.
template <class Mask>
unsigned lanes(Mask low, Mask high) {
  return lanes(__builtin_shufflevector((Ints)low, (Ints)high, 0, 2, 4, 6));
}

}  // namespace farlink
