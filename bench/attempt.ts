/** A measurement that fails is reported and fails the run, but does not cost the others theirs. */
export async function attempt<Result>(name: string, measure: () => Promise<Result>) {
  console.error(`${process.uptime().toFixed(0).padStart(3)} s: measuring ${name}`);
  return measure().catch((error) => {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
    return undefined;
  });
}
