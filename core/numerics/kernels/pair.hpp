#pragma once

#include <cstring>

namespace lsq::kernels {

/// Two rows side by side in one SIMD register.
using Pair = double __attribute__((vector_size(16)));

inline Pair both(double value) { return Pair{value, value}; }

inline Pair loadPair(const double* values) {
  Pair pair;
  std::memcpy(&pair, values, sizeof pair);
  return pair;
}

inline void storePair(double* values, Pair pair) { std::memcpy(values, &pair, sizeof pair); }

}  // namespace lsq::kernels
