/** How far the adding has come. The counts are from the start, and the lists since the last report. */
export interface Report {
  /** How the file is read. */
  reading: string[];
  /** Bad rows, and warnings. */
  slips: string[];
  /** The first few new games. */
  sample: string[];
  rows: number;
  rowsRead: number;
  added: number;
  alreadyThere: number;
  passedOver: number;
  badRows: number;
  done: boolean;
}
