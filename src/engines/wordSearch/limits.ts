export const MIN_SIDE = 2;
export const MAX_SIDE = 200;
