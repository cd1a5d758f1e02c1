#pragma once

#include "data/rows.hpp"
#include "search/balances.hpp"
#include "search/periodogram.hpp"

namespace lsq {

/// The parameters that set the frequency of a sine, cosine or tangent. The loss has a minimum at
/// about every cycle, too many to find by chance, so they are tried at a periodogram's peaks.
class Waves {
 public:
  struct Wave {
    int parameter;
    int term;      ///< The part of the angle that is proportional to a power of the parameter.
    Vector times;  ///< That term at each row, for the typical parameters.
    Matrix ends;   ///< The two rows at which it is lowest and highest.
    FrequencyLimits limits;
    int second = -1;        ///< In a chirp, the wave that is the other term of the same angle.
    bool isSecond = false;  ///< Whether this is the `second` of another wave.
    std::vector<SpectralPeak> peaks;
  };

  /// `typical` is any draw of the parameters. The other arguments must outlive this.
  Waves(const Balances& balances, const Rows& rows, const Vector& typical, const Bounds& bounds);

  /// Finds each wave's peaks in the periodogram of `values`, which are y or a fit's residuals.
  void aimAt(const Vector& values);

  /// Gives a wave `multiple` times the frequency of a peak.
  void tune(Vector& parameters, const Wave& wave, const SpectralPeak& peak, double multiple) const;

  /// How many times faster than its usual limit the fastest wave is. Infinite past the highest.
  [[nodiscard]] double excess(const Vector& parameters) const;

  std::vector<Wave> all;    ///< One for each such parameter: its slowest, if it has harmonics.
  std::vector<int> phases;  ///< The parameters that only shift an angle.

 private:
  void findChirp(const Node& function);
  void narrowToBounds(Wave& wave, Vector parameters, const Bounds& bounds) const;
  void add(int parameter, int term, const Vector& typical);
  [[nodiscard]] double cyclesOf(const Wave& wave, const Vector& parameters) const;
  void setCycles(Vector& parameters, const Wave& wave, double cycles) const;

  const Expression* expression_;
  const Rows* rows_;
};

}  // namespace lsq
