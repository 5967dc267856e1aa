import type { Puzzles, PuzzleTotals } from '@recreo/core/puzzles';
import type { ReactNode } from 'react';

const DAYS = 14;
const DAY_MS = 86_400_000;
const date = new Intl.DateTimeFormat('es', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const percent = new Intl.NumberFormat('es', { style: 'percent' });
const decimal = new Intl.NumberFormat('es', { maximumFractionDigits: 1 });

const meanGrade = ({ grades, won }: PuzzleTotals): number =>
  Object.entries(grades).reduce((sum, [grade, count]) => sum + Number(grade) * count, 0) / won;

interface Props {
  readonly title: string;
  /** What a won game's grade counts. */
  readonly grade: string;
  readonly puzzles: Pick<Puzzles<never, unknown, unknown>, 'days' | 'totals'>;
}

/** How the readers have done on each of the last days. */
export async function Totals({ title, grade, puzzles }: Props): Promise<ReactNode> {
  const { today, epoch } = puzzles.days();
  const days = Array.from({ length: Math.min(DAYS, today + 1) }, (_, back) => today - back);
  const rows = await Promise.all(
    days.map(async (day) => ({ day, ...(await puzzles.totals(day)) })),
  );
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {['Día', 'Empiezan', 'Terminan', 'Aciertan', grade].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.day}>
            <th scope="row">{date.format(Date.parse(epoch) + row.day * DAY_MS)}</th>
            <td>{row.started}</td>
            <td>{row.finished}</td>
            <td>{row.finished ? percent.format(row.won / row.finished) : '–'}</td>
            <td>{row.won ? decimal.format(meanGrade(row)) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
