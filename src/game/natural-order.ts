/** Compares names or lanes as people list them: Émile among the Es, and 2 before 10. */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
