// The search for peaks, on curves whose peaks are known exactly.
#include "peaks/peaks.hpp"

#include "common/error.hpp"
#include "examples.hpp"

namespace lsq::test {
namespace {

/// Two overlapping Lorentzian dips on a line, with x descending.
Table twoDips(int rows) {
  std::vector<double> x;
  std::vector<double> y;
  for (int i = 0; i < rows; ++i) {
    const double at = 20 - 20.0 * i / (rows - 1);
    x.push_back(at);
    y.push_back(5 + 0.1 * at - 3 / (1 + (at - 8) * (at - 8)) - 8 / (4 + (at - 12) * (at - 12)));
  }
  return points(x, y);
}

TEST(Peaks, TwoDipsAreCountedAndSortedByCentre) {
  const FoundPeaks found = findPeaks(twoDips(60), {.shape = PeakShape::lorentzian});
  ASSERT_EQ(found.count, 2);
  expectClose(found.parameters, {5, 0.1, -3, 8, 2, -2, 12, 4}, 1e-7);
  EXPECT_EQ(found.bounds.high(2), 0);
}

TEST(Peaks, AveragedRowsKeepThePeaksAtGivenCentres) {
  const FoundPeaks found = findPeaks(twoDips(2100), {.count = 2,
                                                     .shape = PeakShape::lorentzian,
                                                     .sign = PeakSign::negative,
                                                     .centres = Vector{{13, 7.5}}});
  expectClose(found.parameters, {5, 0.1, -3, 8, 2, -2, 12, 4}, 1e-3);
}

TEST(Peaks, TooManyPeaksAreRefused) {
  EXPECT_THROW(findPeaks(twoDips(200), {.count = limits::peaks + 1}), Error);
  EXPECT_THROW(findPeaks(twoDips(8), {.count = 2}), Error);
}

}  // namespace
}  // namespace lsq::test
