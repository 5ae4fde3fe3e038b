/** How cancelled work ends, everywhere inside Wordlane. The public functions turn it into the problem `cancelled`. */
export class CancelledError extends Error {}
