/** A stock client subscribes again after these, but not after a `complete` or an `error`. */
export const COME_BACK = {
  shutdown: [1001, 'Shutting down'],
  storeLost: [1012, 'The store can’t be reached'],
  tooMany: [1013, 'Too many new sockets'],
  tooMuch: [1013, 'Too much is waiting for one caller'],
} as const;
