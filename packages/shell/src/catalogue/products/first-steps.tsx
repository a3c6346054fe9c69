import { getFirstSteps } from '@varia/core/contract/administration.ts';
import { paths } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { storageKeys } from '@varia/core/platform/storage/keys.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Circle, CircleCheck } from 'lucide-react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { useRemembered } from '../../platform/data/use-remembered.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import styles from './first-steps.module.css';
import { productsAddress } from './product-search.ts';

const steps = [
  ['company', t('Enter your company'), t('Its name and address head every paper.'), paths.company],
  ['currency', t('Check the currency'), t('Prices start in the base currency.'), paths.currencies],
  ['products', t('Import your products'), t('From a spreadsheet or a shop’s export.'), paths.import],
  [
    'offered',
    t('Price them, and make them active'),
    t('Drafts cannot be picked or offered.'),
    productsAddress({ status: 'draft' }),
  ],
  ['pictures', t('Add pictures'), t('Those named by SKU find their products.'), paths.images],
  [
    'packing',
    t('Add packing'),
    t('Cartons and weights give container loads.'),
    productsAddress({ missing: ['packing'] }),
  ],
  ['order', t('Make the first order'), t('Start with a quote for a customer.'), paths.orders],
] as const;

/** For an admin, until there is an order. */
export function FirstSteps() {
  const [isHidden, hide] = useRemembered(storageKeys.hidesFirstSteps, v.boolean());
  const { data: done } = useAnswer(getFirstSteps, useMayCall(getFirstSteps) && !isHidden ? {} : null);
  if (!done || done.order || isHidden) return null;
  return (
    <div className={styles.steps}>
      <Card
        title={t('First steps')}
        actions={
          <Button look="quiet" onClick={() => hide(true)}>
            {t('Hide')}
          </Button>
        }
      >
        <ol>
          {steps.map(([name, title, detail, href]) => (
            <li key={name} data-done={done[name]}>
              {done[name] ? <CircleCheck aria-label={t('Done')} aria-hidden={false} /> : <Circle />}
              <div>
                <Link href={['packing', 'offered'].includes(name) && !done.products ? paths.import : href}>
                  {title}
                </Link>
                <Note>{detail}</Note>
              </div>
            </li>
          ))}
        </ol>
      </Card>
    </div>
  );
}
