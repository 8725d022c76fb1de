import type { VNode } from 'preact';
import type { Fields } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { listIn } from '../ui/text.js';

export function TagsField({ tags = [] }: { tags?: readonly string[] }): VNode {
  const label = 'Tags, with commas between';
  return (
    <TextField
      label={label}
      name="tags"
      usual={tags.join(', ')}
      placeholder="Such as practice, new ball"
    />
  );
}

export function tagsIn({ text }: Fields): string[] {
  return listIn(text('tags'));
}
