/** Past this mean, a count is as good as normal, and adding up its terms one by one would be slow. */
const NEARLY_NORMAL = 5000;

/** The standard normal's quantile, by Tukey's lambda approximation: within 0.02 from 0.5% to 99.5%. */
function normalQuantile(probability: number): number {
  return 4.91 * (probability ** 0.14 - (1 - probability) ** 0.14);
}

function isNearlyNormal(mean: number, dispersion: number): boolean {
  return mean > NEARLY_NORMAL || dispersion > NEARLY_NORMAL || dispersion < 0.5;
}

/** The chances that a count is at most 0, 1, 2 and so on, up to the first that reaches `probability`. */
function cumulativeChances(mean: number, dispersion: number, probability: number): number[] {
  // All three obey p(k + 1) = p(k) × (mean + k × excess) ÷ (dispersion × (k + 1)). Logarithms keep p(0) from vanishing.
  const excess = dispersion - 1;
  let logTerm = excess === 0 ? -mean : (-mean * Math.log1p(excess)) / excess;
  const covered = [Math.exp(logTerm)];
  // The terms end for a binomial. For the others, rounding could leave the sum forever short of a probability near 1.
  for (let count = 0; covered[count]! < Math.min(probability, 1 - 1e-9) && mean + count * excess > 0; count += 1) {
    logTerm += Math.log((mean + count * excess) / (dispersion * (count + 1)));
    covered.push(covered[count]! + Math.exp(logTerm));
  }
  return covered;
}

/**
 * The least whole number that a count with this mean and variance stays within, with that probability. The count is
 * negative binomial, Poisson or binomial as its variance is over, at or under its mean.
 */
export function countQuantile(mean: number, variance: number, probability: number): number {
  const dispersion = variance / mean;
  return isNearlyNormal(mean, dispersion)
    ? Math.max(0, Math.round(mean + normalQuantile(probability) * Math.sqrt(variance)))
    : cumulativeChances(mean, dispersion, probability).length - 1;
}

/** Gives how many of some whole units on the shelf are expected to sell, when demand is such a count. */
export function expectedSales(mean: number, variance: number): (units: number) => number {
  if (mean === 0 || variance === 0) return (units) => Math.min(units, mean);
  if (isNearlyNormal(mean, variance / mean)) {
    // A logistic curve of this scale stays within 0.01 of the normal's, and its integral has a closed form.
    const scale = Math.sqrt(variance) / 1.702;
    const unmet = (units: number): number =>
      Math.max(mean - units, 0) + scale * Math.log1p(Math.exp(-Math.abs(mean - units) / scale));
    return (units) => mean * (1 - unmet(units) / unmet(0));
  }
  const sales = [0];
  for (const covered of cumulativeChances(mean, variance / mean, 1 - 1e-6))
    sales.push(Math.min(mean, sales.at(-1)! + Math.max(0, 1 - covered)));
  return (units) => sales[Math.min(units, sales.length - 1)]!;
}
