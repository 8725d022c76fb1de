import type { Author } from '../centre/request.js';

export const DESK: Author = {
  scope: 'desk',
  permit: () => undefined,
  permitReplay: () => undefined,
};
