import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { Link } from 'wouter';
import styles from './dashboard.module.css';

export interface Figure {
  label: string;
  count: number;
  /** The list behind it. */
  href: string;
}

/** `whole` is the count that fills a bar. */
export function Bars({
  figures,
  whole,
  tone,
}: {
  figures: readonly Figure[];
  whole: number;
  tone?: 'caution';
}) {
  return (
    <ul className={styles.bars} data-tone={tone}>
      {figures.map(({ label, count, href }) => (
        <li key={href}>
          <Link href={href}>
            <span>{label}</span>{' '}
            <i>
              <i style={{ width: `${(100 * count) / whole}%` }} />
            </i>
            <b>{formatNumber(count)}</b>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Ring({ figures }: { figures: readonly (Figure & { colour: string })[] }) {
  const sumOf = (some: readonly Figure[]) => some.reduce((sum, { count }) => sum + count, 0);
  const total = sumOf(figures);
  return (
    <div className={styles.ring}>
      <svg viewBox="0 0 120 120" aria-hidden="true">
        {figures.map(({ label, count, colour }, index) => (
          <circle
            key={label}
            cx="60"
            cy="60"
            r="50"
            stroke={colour}
            pathLength={total}
            strokeDasharray={`${count} ${total}`}
            strokeDashoffset={-sumOf(figures.slice(0, index))}
            transform="rotate(-90 60 60)"
          />
        ))}
        <text x="60" y="60">
          {formatNumber(total)}
        </text>
      </svg>
      <ul>
        {figures.map(({ label, count, href, colour }) => (
          <li key={label}>
            <Link href={href}>
              <i style={{ background: colour }} />
              <span>{label}</span> <b>{formatNumber(count)}</b>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface TileProps {
  label: string;
  value: string;
  detail: string;
  href: string;
}

export function Tile({ label, value, detail, href }: TileProps) {
  return (
    <Link href={href} className={styles.tile}>
      <span>{label}</span> <strong>{value}</strong> <small>{detail}</small>
    </Link>
  );
}
