import type { Centre } from '../centre/centre.js';
import type { Author } from '../centre/request.js';

export interface Context {
  readonly centre: Centre;
  readonly author: Author;
}
