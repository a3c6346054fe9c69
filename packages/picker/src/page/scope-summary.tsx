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
          Prices for {customer.name}
        </span>
      )}
      {locks.length > 0 && (
        <span>
          <Lock />
          Only {locks.join(', ')}
        </span>
      )}
    </p>
  );
}
