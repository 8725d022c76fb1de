/** As the server compares them, so that ß and SS are alike. */
export function sameName(a: string, b: string): boolean {
  const keyOf = (name: string): string => name.trim().toLowerCase().toUpperCase().normalize();
  return keyOf(a) === keyOf(b);
}
