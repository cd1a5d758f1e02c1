#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lsq {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between
/// libraries, and a shared seed has to replay the same run everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();

  /// From 0 up to 1.
  double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  bool chance(double probability) { return uniform() < probability; }

  /// One of 0, 1, ..., count - 1.
  std::ptrdiff_t below(std::ptrdiff_t count) { return static_cast<std::ptrdiff_t>(next() % count); }

  /// Even in the logarithm.
  double logUniform(double low, double high) {
    return low * std::exp(std::log(high / low) * uniform());
  }

  /// Fisher-Yates.
  void shuffle(std::vector<int>& items);

 private:
  std::uint64_t state_;
};

/// 0, 1, ..., count - 1.
std::vector<int> countTo(int count);

}  // namespace lsq
