import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../ui/notices.js';
import { saveFile } from '../ui/save-file.js';
import type { Column } from './table.js';

interface Props<Row> {
  readonly title: string;
  /** The name is the file's, less its ending. */
  readonly csv: { name: string; columns: readonly Column<Row>[]; rows: readonly Row[] };
  readonly children: ComponentChildren;
}

/** A part of the page whose figures can be downloaded. */
export function Section<Row>({ title, csv, children }: Props<Row>): VNode {
  const [refusal, setRefusal] = useState<string>();

  async function download(): Promise<void> {
    setRefusal(undefined);
    // Loaded only now, since few visitors want it.
    const { fileOf } = await import('./csv.js');
    saveFile(`${csv.name}.csv`, fileOf(csv.columns, csv.rows));
  }

  const failed = (): void => setRefusal('The download failed. Reload the page, and try again.');
  return (
    <section>
      <div class="heading">
        <h2 class="grow">{title}</h2>
        <button
          aria-label={`Download ${csv.name}.csv`}
          onClick={() => void download().catch(failed)}
        >
          CSV
        </button>
      </div>
      <Refusal text={refusal} />
      {children}
    </section>
  );
}
