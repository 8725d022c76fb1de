import type { VNode } from 'preact';
import { readBakerSide } from '../../game/baker.js';
import type { Fields } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { listIn } from '../ui/text.js';

interface Props {
  /** Tells apart several in one form. */
  readonly row?: string;
  readonly baker?: readonly string[];
}

export function BakerField({ row = '', baker = [] }: Props): VNode {
  return (
    <TextField
      label="Who throws for the side, in order, with commas between"
      name={`baker${row}`}
      usual={baker.join(', ')}
    />
  );
}

/** Empty for one bowler. */
export function bakerIn({ text }: Fields, row = ''): string[] {
  return readBakerSide(listIn(text(`baker${row}`)));
}
