import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import type { TextLine } from '../store/import.js';

// A CR at the end of a chunk waits, in case an LF starts the next.
const LINE_END = /\r?\n|\r(?=[^\n])/;

/** The lines that aren't blank, of text as editors save it. */
export async function* linesOf(input: Readable, maxLength: number): AsyncGenerator<TextLine> {
  const decoder = new DecodeStream({ maxBytes: 3, transportLayerEncodingLabel: 'utf-8' });
  // A failure anywhere in the pipeline is thrown by the loop.
  const lines = pipeline(input, decoder, split(LINE_END, { maxLength }), () => null);
  let number = 0;
  try {
    for await (const text of lines as AsyncIterable<string>) {
      number++;
      if (text.trim()) yield { number, text };
    }
  } catch (error) {
    if (!(error instanceof Error) || error.message !== 'maximum buffer reached') throw error;
    // eslint-disable-next-line preserve-caught-error -- the cause would add only split2's wording
    throw new Error(`Line ${number + 1} is longer than ${maxLength} characters.`);
  }
}
