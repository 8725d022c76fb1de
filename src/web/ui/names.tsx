import type { VNode } from 'preact';

/** Such as "Ann, Bo & Cy". Each name is set apart, so that one in Arabic can't reorder the rest. */
export function Names({ of }: { of: readonly { readonly name: string }[] }): VNode {
  return (
    <>
      {of.map(({ name }, index) => (
        <>
          {index > 0 && (index < of.length - 1 ? ', ' : ' & ')}
          <bdi>{name}</bdi>
        </>
      ))}
    </>
  );
}
