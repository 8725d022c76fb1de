import type { VNode } from 'preact';
import type { Fields } from '../ui/change-form.js';

export function TagsField({ tags = [] }: { tags?: readonly string[] }): VNode {
  return (
    <label>
      Tags, with commas between
      <input
        name="tags"
        defaultValue={tags.join(', ')}
        placeholder="Such as practice, new ball"
        dir="auto"
      />
    </label>
  );
}

export function tagsIn({ text }: Fields): string[] {
  return text('tags')
    .split(/[,;，、]/)
    .filter((tag) => tag.trim());
}
