import type { GroupLink } from '@varia/core/contract/link-groups.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { useState } from 'react';
import { isNarrowed, ProductFilters } from '../../catalogue/products/product-filters.tsx';
import { noSearch, productsAddress } from '../../catalogue/products/product-search.ts';
import { Note } from '../../platform/form/layout.tsx';
import { Toolbar } from '../../platform/lists/list-page.tsx';

interface FilteredListDialogProps {
  onAdd: (link: GroupLink) => void;
  onClose: () => void;
}

export function FilteredListDialog({ onAdd, onClose }: FilteredListDialogProps) {
  const [label, setLabel] = useState('');
  const [search, setSearch] = useState(noSearch);
  const { data, error } = useAnswer(
    listProducts,
    { ...search, pageSize: 1, facets: true },
    { keepsPrevious: true },
  );

  function add() {
    onAdd({ label, icon: 'filter', href: productsAddress(search) });
    onClose();
  }

  return (
    <Dialog title={t('A filtered list of products')} size="huge" onDismiss={onClose}>
      <TextField label={t('Label')} value={label} onChange={setLabel} />
      <Toolbar>
        <ProductFilters
          filter={search}
          facets={error ? null : data?.facets}
          onChange={(changes) => setSearch((current) => ({ ...current, ...changes }))}
        />
      </Toolbar>
      <Note>
        {isNarrowed(search) && data
          ? t('{count, plural, one {# product} other {# products}} today.', { count: data.total })
          : t('Search, or choose a filter.')}
      </Note>
      <DialogActions>
        <Button onClick={onClose}>{t('Cancel')}</Button>
        <Button look="primary" disabled={label.trim() === '' || !isNarrowed(search)} onClick={add}>
          {t('Add')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
