/** Past this mean, a count is as good as normal, and adding up its terms one by one would be slow. */
const NEARLY_NORMAL = 5000;

/** The standard normal's quantile, by Tukey's lambda approximation: within 0.02 from 0.5% to 99.5%. */
function normalQuantile(probability: number): number {
  return 4.91 * (probability ** 0.14 - (1 - probability) ** 0.14);
}

/**
 * The least whole number that a count with this mean and variance stays within, with that probability. The count is
 * negative binomial, Poisson or binomial as its variance is over, at or under its mean.
 */
export function countQuantile(mean: number, variance: number, probability: number): number {
  const dispersion = variance / mean;
  if (mean > NEARLY_NORMAL || dispersion > NEARLY_NORMAL || dispersion < 0.5) {
    return Math.max(0, Math.round(mean + normalQuantile(probability) * Math.sqrt(variance)));
  }
  // All three obey p(k + 1) = p(k) × (mean + k × excess) ÷ (dispersion × (k + 1)). Logarithms keep p(0) from vanishing.
  const excess = dispersion - 1;
  let logTerm = excess === 0 ? -mean : (-mean * Math.log1p(excess)) / excess;
  let covered = Math.exp(logTerm);
  let count = 0;
  // The terms end for a binomial. For the others, rounding could leave the sum forever short of a probability near 1.
  while (covered < Math.min(probability, 1 - 1e-9) && mean + count * excess > 0) {
    logTerm += Math.log((mean + count * excess) / (dispersion * (count + 1)));
    covered += Math.exp(logTerm);
    count += 1;
  }
  return count;
}
