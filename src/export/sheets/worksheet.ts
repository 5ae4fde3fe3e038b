export type { Booklet } from '../booklet/booklet';
