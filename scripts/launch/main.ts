/** Runs a script's main function, and turns a failure into a message and an exit code. */
export function main(run: () => Promise<void>) {
  run().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
