import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [copied, setCopied] = useState(false);

  // The newer clipboard API needs HTTPS, which a centre's network seldom has.
  function copy(button: HTMLElement): void {
    const field = Object.assign(document.createElement('input'), { value: text, readOnly: true });
    button.after(field);
    field.select();
    setCopied(document.execCommand('copy'));
    field.remove();
    button.focus();
  }

  return (
    <button onClick={(event) => copy(event.currentTarget)}>{copied ? 'Copied' : label}</button>
  );
}
