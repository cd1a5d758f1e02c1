#include "descriptive/extreme_lines.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"

namespace lsq {
namespace {

/// The error boxes, with x multiplied by `sign`, and the slopes of the rising lines through them.
struct RisingLines {
  RisingLines(const Vector& x, const Vector& y, const Vector& dx, const Vector& dy, double sign) {
    for (Index i = 0; i < x.size(); ++i) {
      for (Index j = 0; j < x.size(); ++j)
        limit(sign * (x[j] - x[i]) - dx[j] - dx[i], y[j] - y[i] + dy[j] + dy[i]);
    }
  }

  /// Requires slope * run <= rise.
  void limit(double run, double rise) {
    if (run > 0) highest = std::min(highest, rise / run);
    if (run < 0) lowest = std::max(lowest, rise / run);
    if (run == 0 && rise < 0) highest = -infinity;
  }

  /// A line that only touches the ends of the bars passes, whichever way its slope was rounded.
  [[nodiscard]] bool exist() const { return lowest * (1 - 1e-12) <= highest; }

  double lowest = 0;
  double highest = infinity;
};

/// The middle of the intercepts with which a line of this slope passes through every box.
double interceptFor(double slope, const Vector& x, const Vector& y, const Vector& dx,
                    const Vector& dy) {
  double low = -infinity;
  double high = infinity;
  for (Index i = 0; i < x.size(); ++i) {
    const double reach = dy[i] + std::abs(slope) * dx[i];
    low = std::max(low, y[i] - slope * x[i] - reach);
    high = std::min(high, y[i] - slope * x[i] + reach);
  }
  return std::isfinite(slope) ? low / 2 + high / 2 : noValue;
}

}  // namespace

Matrix extremeLines(const Vector& x, const Vector& y, const Vector& dx, const Vector& dy) {
  requireWithinLimit("rows", static_cast<double>(x.size()), mostErrorBoxes);
  const RisingLines rising(x, y, dx, dy, 1);
  const RisingLines falling(x, y, dx, dy, -1);
  if (!rising.exist() && !falling.exist()) return {};
  Matrix lines(2, 2);
  lines(0, 1) = falling.exist() ? 0 - falling.highest : rising.lowest;
  lines(1, 1) = rising.exist() ? rising.highest : 0 - falling.lowest;
  for (const Index k : {0, 1}) lines(k, 0) = interceptFor(lines(k, 1), x, y, dx, dy);
  return lines;
}

}  // namespace lsq
