import fc from 'fast-check';

// Properties are seeded, so that a run can be repeated. PROPERTY_SEED and PROPERTY_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED || 20_260_101),
  numRuns: Number(process.env.PROPERTY_RUNS || 200),
});
