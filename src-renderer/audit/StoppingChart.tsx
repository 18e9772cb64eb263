import type { ReactNode } from 'react';
import type { ErrorCurve } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { byUnit } from '../state/wording.ts';

const [WIDTH, HEIGHT] = [560, 270];
const PLOT = { left: 52, right: WIDTH - 24, top: 22, bottom: HEIGHT - 44 };

/** Round whole-number axis ticks, from 0 to at least `most`. */
export function computeTicks(most: number): number[] {
  const rough = Math.max(most, 1) / 5;
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  return Array.from({ length: Math.ceil(Math.max(most, 1) / step) + 1 }, (_, index) => index * step);
}

/** The x axis runs left to right in both languages, as is usual in Hebrew charts. */
export function StoppingChart({ curve: { found, forecast, errorsLeft } }: { curve: ErrorCurve }): ReactNode {
  const now = found.at(-1) ?? { read: 0, errors: 0 };
  // The queue also holds sentences with no label, which count as finds but not as wrong labels.
  const ceiling = now.errors + errorsLeft.estimate;
  const xTicks = computeTicks(forecast.at(-1)?.read ?? 0);
  const yTicks = computeTicks(now.errors + errorsLeft.high);
  const x = (read: number): number => PLOT.left + ((PLOT.right - PLOT.left) * read) / Math.max(...xTicks);
  const y = (errors: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * errors) / Math.max(...yTicks);
  const line = (points: ErrorCurve['found']): string =>
    points.map(({ read, errors }) => `${x(read)},${y(errors)}`).join(' ');
  const legend = {
    found: say`Found`,
    forecast: say`Forecast down the queue`,
    ceiling: say`All errors: the estimate and its 90% range`,
  };
  return (
    <figure className="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        direction="ltr"
        role="img"
        aria-label={byUnit(say`Errors found against sentences read`, say`Errors found against words read`)}
      >
        {yTicks.map((errors) => (
          <g key={errors}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(errors)} y2={y(errors)} />
            <text x={PLOT.left - 8} y={y(errors) + 4} textAnchor="end">
              {formatNumber(errors)}
            </text>
          </g>
        ))}
        {xTicks.map((read) => (
          <text key={read} x={x(read)} y={PLOT.bottom + 18} textAnchor="middle">
            {formatNumber(read)}
          </text>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 6} textAnchor="middle">
          {byUnit(say`Sentences read`, say`Words read`)}
        </text>
        <rect
          x={PLOT.left}
          width={PLOT.right - PLOT.left}
          y={y(now.errors + errorsLeft.high)}
          height={y(errorsLeft.low) - y(errorsLeft.high)}
        />
        <line data-series="ceiling" x1={PLOT.left} x2={PLOT.right} y1={y(ceiling)} y2={y(ceiling)} />
        <polyline data-series="forecast" points={line(forecast)} />
        <polyline data-series="found" points={line(found)} />
        <circle cx={x(now.read)} cy={y(now.errors)} r={4} />
      </svg>
      <figcaption>
        {Object.entries(legend).map(([series, name]) => (
          <span key={series}>
            <svg viewBox="0 0 24 6" aria-hidden>
              <line data-series={series} x2={24} y1={3} y2={3} />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
