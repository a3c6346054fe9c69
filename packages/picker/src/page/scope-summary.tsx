import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAtomValue } from 'jotai';
import { Lock, Tag } from 'lucide-react';
import { scopeAtom } from '../embed/options.ts';
import { contextAtom } from './configuration.ts';
import styles from './page-parts.module.css';

/** Says whose prices these are and why products may be missing, since the user has chosen neither. */
export function ScopeSummary() {
  const customer = useAtomValue(contextAtom)?.customer;
  const { onlyCategory = [], onlyMaterial = [], onlyOption = [] } = useAtomValue(scopeAtom);
  const locks = [...onlyCategory, ...onlyMaterial, ...onlyOption.map((option) => option.replace(':', ': '))];
  if (!customer && locks.length === 0) return null;
  return (
    <p className={styles.scope}>
      {customer && (
        <span>
          <Tag />
          {t('Prices for {name}', { name: customer.name })}
        </span>
      )}
      {locks.length > 0 && (
        <span>
          <Lock />
          {t('Only {locks}', { locks: locks.join(', ') })}
        </span>
      )}
    </p>
  );
}
