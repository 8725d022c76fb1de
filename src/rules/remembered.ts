/** A function of something that never changes, worked out once for each such thing. */
export function remembered<Of extends object, Value>(
  workOut: (of: Of) => Value,
): (of: Of) => Value {
  const values = new WeakMap<Of, Value>();
  return (of) => {
    let value = values.get(of);
    if (value === undefined) values.set(of, (value = workOut(of)));
    return value;
  };
}
