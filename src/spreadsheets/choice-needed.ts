import { Refusal } from '../rules/refusal.js';

/** Refuses a file until a choice is made. `needs` lets the command name its flag. */
export function choiceNeeded(choice: 'name' | 'date' | 'order', message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { needs: choice });
}
