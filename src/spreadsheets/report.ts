/** How far the adding has come. The counts are from the start, and the lists since the last report. */
export interface Report {
  /** How the file is read. */
  reading: string[];
  /** Bad rows, games that are held back, and warnings. */
  slips: string[];
  /** The first few new games. */
  sample: string[];
  /** The stored games that the file's have replaced. */
  voids: string[];
  rows: number;
  rowsRead: number;
  added: number;
  alreadyThere: number;
  voided: number;
  heldBack: number;
  /** Rows with no result. */
  passedOver: number;
  /** Totals of 0. */
  zeros: number;
  badRows: number;
  done: boolean;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The same words at the desk as on the command line. */
export function summaryOf(report: Report, isDryRun: boolean): string {
  const { added, voided, alreadyThere, heldBack, passedOver, zeros, badRows } = report;
  const parts = [
    `${isDryRun ? 'Would add' : 'Added'} ${counted(added, 'game')}.`,
    voided > 0 && `${isDryRun ? 'Would void' : 'Voided'} ${counted(voided, 'game')}.`,
    alreadyThere > 0 && `Found ${counted(alreadyThere, 'game')} already there.`,
    passedOver > 0 && `Passed over ${counted(passedOver, 'row')} with no result.`,
    zeros > 0 && `Passed over ${counted(zeros, 'total')} of 0.`,
    badRows > 0 && `Left out ${counted(badRows, 'bad row')}.`,
    heldBack > 0 && `Held back ${counted(heldBack, 'game')}.`,
  ];
  return parts.filter(Boolean).join(' ');
}
