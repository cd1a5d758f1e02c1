// Each function reduces its argument to a short range around 0, and sums a Taylor series there.
// The reductions are those of Cody and Waite (1980).
#include "numerics/kernels/elementary.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

#include "numerics/kernels/pair.hpp"

namespace lsq::kernels {
namespace {

using Bits = std::uint64_t __attribute__((vector_size(16)));

Bits bitsOf(Pair value) { return std::bit_cast<Bits>(value); }
Pair fromBits(Bits bits) { return std::bit_cast<Pair>(bits); }

constexpr std::uint64_t exponentBias = 1023;

/// Adding this rounds a number to a whole one, which is then in the lowest bits of the sum.
constexpr double rounder = 0x1.8p52;

// The parts of a constant. All but the last are short, so that a whole multiple of them is exact.
// NOLINTNEXTLINE(modernize-use-std-numbers)
constexpr std::array ln2{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};
constexpr std::array halfPi{0x1.921fb5p0, 0x1.110b46p-26, 0x1.1a62633145c07p-54};

/// The first 26 bits. The product of two such numbers is exact.
Pair shortened(Pair value) { return fromBits(bitsOf(value) & (~std::uint64_t{0} << 27)); }

constexpr double inverseFactorial(int n) {
  double factorial = 1;
  for (int k = 2; k <= n; ++k) factorial *= k;
  return 1 / factorial;
}

/// V8 builds a vector constant afresh at every turn of a loop, which takes longer than the
/// arithmetic that uses it. Being volatile, this one is read from memory.
template <double value>
const volatile Pair stored{value, value};  // NOLINT(modernize-use-std-numbers)

/// The sum of coefficient(first + k) z^k, up to an even number of `terms`. Taking them in twos
/// halves the chain of operations that wait for one another.
template <int terms, auto coefficient, int first = 0>
[[gnu::always_inline]] inline Pair series(Pair z) {
  const Pair two = stored<coefficient(first)> + stored<coefficient(first + 1)> * z;
  if constexpr (first + 2 == terms) {
    return two;
  } else {
    return two + z * z * series<terms, coefficient, first + 2>(z);
  }
}

/// exp(u + low), where `lows` are far smaller than u, or null. With u = k ln 2 + r, it is 2^k e^r.
[[gnu::noinline]] void expOfSum(const double* u, const double* lows, Index count, double* out) {
  for (Index i = 0; i < count; i += 2) {
    const Pair x = loadPair(u + i);
    // Most of a narrow peak's column is 0.
    if (x[0] < -746 && x[1] < -746) {
      storePair(out + i, Pair{});
      continue;
    }
    const Pair rounded = x * stored<std::numbers::log2e> + stored<rounder>;
    const Pair k = rounded - stored<rounder>;
    const Pair high = x - k * stored<ln2[0]>;
    const Pair low = (lows == nullptr ? Pair{} : loadPair(lows + i)) - k * stored<ln2[1]>;
    const Pair r = high + low;
    const Pair rest = r * r * series<12, [](int n) { return inverseFactorial(n + 2); }>(r);
    const Pair first = 1 + high;
    const Pair nearOne = first + ((1 - first + high + low) + rest);
    // 2^k comes in two halves, since it may be beyond a double's range.
    const Bits exponents = bitsOf(rounded) + 2 * exponentBias;
    const Bits half = exponents >> 1;
    const Pair value = nearOne * fromBits(half << 52) * fromBits((exponents - half) << 52);
    storePair(out + i, x > stored<710.0> ? both(infinity)
                                         : fromBits(bitsOf(value) & ~Bits(x < stored<-746.0>)));
  }
}

/// ln u as a short number and a small remainder. With u = 2^k (1 + f) and s = f / (2 + f), it is
/// k ln 2 + 2 artanh s, which is arranged here so that the largest terms are exact.
[[gnu::noinline]] void lnInParts(const double* u, Index count, double* highs, double* lows) {
  constexpr auto lowestMantissa = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
  for (Index i = 0; i < count; i += 2) {
    const Pair x = loadPair(u + i);
    const Bits exponent = (bitsOf(x) + (one - lowestMantissa)) >> 52;
    const Pair k =
        fromBits(exponent + std::bit_cast<std::uint64_t>(rounder)) - (rounder + exponentBias);
    const Pair f = fromBits(bitsOf(x) + one - (exponent << 52)) - 1;
    const Pair s = f / (2 + f);
    const Pair halfSquare = 0.5 * f * f;
    const Pair odd = s * s * series<10, [](int n) { return 2.0 / (2 * n + 3); }>(s * s);
    const Pair rest = s * (halfSquare + odd) + k * stored<ln2[1]> - halfSquare;
    const Pair whole = k * stored<ln2[0]>;
    const Pair high = shortened(whole + f + rest);
    const auto isUsual = (x >= std::numeric_limits<double>::min()) & (x < infinity);
    storePair(lows + i, whole - high + f + rest);
    storePair(highs + i, isUsual ? high : both(noValue));
  }
}

}  // namespace

void exp(const double* u, Index count, double* out) { expOfSum(u, nullptr, count, out); }

void ln(const double* u, Index count, double* out) {
  std::array<double, mostLogarithms> lows;
  lnInParts(u, count, out, lows.data());
  for (Index i = 0; i < count; i += 2) storePair(out + i, loadPair(out + i) + loadPair(&lows[i]));
}

void power(const double* u, Index uStride, const double* v, Index vStride, Index count,
           double* out) {
  std::array<double, mostLogarithms> lows;
  lnInParts(u, uStride == 0 ? 1 : count, out, lows.data());
  // Backwards, so that a single logarithm is overwritten last.
  for (Index i = (count - 1) / 2 * 2; i >= 0; i -= 2) {
    const Pair exponent = loadPair(v + i * vStride);
    const Pair head = shortened(exponent);
    const Pair high = loadPair(out + i * uStride);
    storePair(&lows[i], (exponent - head) * high + exponent * loadPair(&lows[i * uStride]));
    storePair(out + i, head * high);
  }
  expOfSum(out, lows.data(), count, out);
}

/// With u = k pi/2 + r, it is the sine or the cosine of r, with a sign, as k modulo 4 says.
void sin(const double* u, int quarterTurns, Index count, double* out) {
  for (Index i = 0; i < count; i += 2) {
    const Pair x = loadPair(u + i);
    const Pair rounded = x * stored<2 * std::numbers::inv_pi> + stored<rounder>;
    const Pair k = rounded - stored<rounder>;
    const Pair r = x - k * stored<halfPi[0]> - k * stored<halfPi[1]> - k * stored<halfPi[2]>;
    const Pair z = -r * r;
    const Pair sine = r + r * z * series<8, [](int n) { return inverseFactorial(2 * n + 3); }>(z);
    const Pair cosine = 1 + z * series<8, [](int n) { return inverseFactorial(2 * n + 2); }>(z);
    const Bits quadrant = bitsOf(rounded) + static_cast<std::uint64_t>(quarterTurns);
    const Bits value = bitsOf((quadrant & 1) == 0 ? sine : cosine) ^ (quadrant >> 1 << 63);
    storePair(out + i, x * x < 1e16 ? fromBits(value) : both(noValue));
  }
}

}  // namespace lsq::kernels
