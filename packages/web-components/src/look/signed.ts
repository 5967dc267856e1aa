/** A gain or a loss, with a true minus sign, which a screen reader says. */
export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
