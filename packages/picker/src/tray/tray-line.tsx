import { breakHint, hintFor } from '@varia/core/picking/selection/hints.ts';
import { pricedLine, type Line, type ListName } from '@varia/core/picking/selection/lists.ts';
import { formatAmount, formatMoney, formatPart } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { Minus, Plus, TriangleAlert } from 'lucide-react';
import { memo, type MouseEvent } from 'react';
import { editList } from '../selection/edit-list.ts';
import { QuantityField } from '../selection/quantity-field.tsx';
import styles from './tray-line.module.css';
import { withDigits } from '@varia/core/platform/money/millionths.ts';

function noticeOf({ isGone, pickedAt, givenPrice }: Line): string | null {
  if (isGone) return t('No longer available');
  if (!pickedAt || givenPrice) return null;
  return pickedAt.price === null
    ? t('Price changed: had none')
    : t('Price changed: was {amount}', { amount: formatMoney(pickedAt.price, pickedAt.currency) });
}

export const TrayLine = memo(function TrayLine({ line, listName }: { line: Line; listName: ListName }) {
  const { id, sku, quantity } = line;
  const priced = pricedLine(line);
  const total = lineTotal(priced);
  const notices = [noticeOf(line), hintFor(line, listName)].filter((notice) => notice !== null);
  const nextPrice = breakHint(line, listName);
  const add = (count: number) =>
    editList(listName, { type: 'add', amounts: [{ option: line, quantity: count }] });
  const drop = () => editList(listName, { type: 'remove', ids: [id] });

  function dropAndKeepFocus({ currentTarget }: MouseEvent<HTMLElement>) {
    const item = currentTarget.closest('li');
    const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector('button');
    (neighbour ?? item?.closest<HTMLElement>('[tabindex]'))?.focus();
    drop();
  }

  return (
    <li className={styles.line}>
      <Photo image={line.image ?? line.product.image} className={styles.photo} />
      <div className={styles.about}>
        <p>{line.name}</p>
        <small className={styles.facts}>
          <span>{sku}</span>{' '}
          {priced.price !== null && (
            <span>
              {line.unitDecimals
                ? t('{price} per {unit}', {
                    price: formatAmount(withDigits(priced.price, priced.currencyDigits), priced.currency),
                    unit: line.unit,
                  })
                : t('{price} each', {
                    price: formatAmount(withDigits(priced.price, priced.currencyDigits), priced.currency),
                  })}
            </span>
          )}
        </small>
        {line.parts?.map((part) => (
          <small key={part.id}>{formatPart(part)}</small>
        ))}
        {nextPrice && <small className={styles.nextPrice}>{nextPrice}</small>}
        {notices.map((notice) => (
          <small key={notice} className={styles.notice}>
            <TriangleAlert />
            {notice}
          </small>
        ))}
      </div>
      <RemoveButton name={sku} className={styles.remove} onRemove={dropAndKeepFocus} />
      <div className={styles.amounts}>
        <IconButton
          icon={Minus}
          label={t('One fewer of {sku}', { sku })}
          aria-disabled={quantity <= 1}
          onClick={() => add(-1)}
        />
        <QuantityField label={t('Line quantity, {sku}', { sku })} option={line} listName={listName} />
        <IconButton icon={Plus} label={t('One more of {sku}', { sku })} onClick={() => add(1)} />
        <span className={styles.total}>
          {total === null ? t('No price') : formatMoney(total, priced.currency)}
        </span>
      </div>
    </li>
  );
});
