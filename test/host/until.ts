/** Tries until the check no longer throws. */
export async function until<T>(check: () => T | Promise<T>, timeout = 30_000): Promise<T> {
  for (const deadline = Date.now() + timeout; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
