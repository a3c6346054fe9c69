import { formatAmount, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { stepsOf, type ShownPrice } from '@varia/core/pricing/line-price.ts';
import styles from './price-breaks.module.css';

/** Each price with the quantity from which it applies. The one that a line has reached stands out. */
export function PriceBreaks({ option, quantity }: { option: ShownPrice; quantity: number | undefined }) {
  const steps = stepsOf(option);
  const reached =
    quantity === undefined ? undefined : steps.findLast(({ minQuantity }) => minQuantity <= quantity);
  return (
    <ul className={styles.breaks} aria-label={t('Quantity breaks')}>
      {steps.slice(1).map((step) => (
        <li key={step.minQuantity} aria-current={step === reached || undefined}>
          {formatNumber(step.minQuantity)}+ <b>{formatAmount(step.price ?? '', step.currency)}</b>
          {step.currency !== option.currency && ` ${step.currency}`}
        </li>
      ))}
    </ul>
  );
}
