import { outlineCatalogue, type Design, type OutlineEntry } from '@varia/core/contract/catalogues.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { GripVertical, Plus } from 'lucide-react';
import { memo, useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Contents } from '../../catalogue/products/start-catalogue.ts';
import { errorOf, part, type Field } from '../../platform/form/field.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { AddDialog } from './add-dialog.tsx';
import styles from './catalogues.module.css';
import { inSections, moved } from './order.ts';
import { outlineInput, withheldLabels, lackLabels } from './outline.ts';
import { VariationsDialog } from './variations-dialog.tsx';

const newPlace = (name: string, other: string, step: number) =>
  step < 0 ? t('{name} is before {other}', { name, other }) : t('{name} is after {other}', { name, other });

interface RowsProps {
  ids: number[];
  outline: OutlineEntry[];
  update: Field<Contents>['update'];
  onChoose: (product: OutlineEntry) => void;
}

function ProductRows({ ids, outline, update, onChoose }: RowsProps) {
  const list = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ id: number; over: number } | null>(null);
  const [said, say] = useState('');
  const entries = new Map(outline.map((entry) => [entry.id, entry]));
  const sectionOf = (id: number) => entries.get(id)?.section ?? '';
  const sections = [
    ...inSections(
      ids.filter((id) => entries.has(id)),
      sectionOf,
    ),
  ].toSorted(([a], [b]) => Number(a === '') - Number(b === ''));
  const shown = sections.flatMap(([, own]) => own);
  const move = (id: number, target: number) =>
    update((all) => ({ ...all, productIds: moved(all.productIds, sectionOf, id, target) }));
  const focus = (id: number | undefined) =>
    list.current?.querySelector<HTMLElement>(`[data-id="${id}"] button`)?.focus();

  function moveByKey(event: KeyboardEvent, { id, name, section }: OutlineEntry) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const target = entries.get(shown[shown.indexOf(id) + step] ?? 0);
    if (!target) return;
    flushSync(() => move(id, target.id));
    say(
      target.section === section
        ? newPlace(name, target.name, step)
        : newPlace(section, target.section, step),
    );
    focus(id);
  }
  function remove(id: number) {
    flushSync(() =>
      update((all) => ({ ...all, productIds: all.productIds.filter((other) => other !== id) })),
    );
    focus(shown[shown.indexOf(id) + 1] ?? shown.at(-2));
  }

  function row(entry: OutlineEntry) {
    const { id, name, image, variations, withheld, lacks } = entry;
    return (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its handle does the same by keyboard
      <li
        key={id}
        data-id={id}
        data-over={drag?.over === id}
        draggable
        onDragStart={() => setDrag({ id, over: id })}
        onDragEnd={() => setDrag(null)}
        onDragOver={(event) =>
          drag && (event.preventDefault(), drag.over !== id && setDrag({ ...drag, over: id }))
        }
        onDrop={() => drag && (move(drag.id, id), setDrag(null))}
      >
        <IconButton
          icon={GripVertical}
          label={t('Move {name} with the arrow keys', { name })}
          onKeyDown={(event) => moveByKey(event, entry)}
        />
        <Photo image={image} />
        <p>
          <strong>{name}</strong>
          {(withheld === null || withheld === 'noVariations') && (
            <Button
              look="link"
              aria-label={t('{count, plural, one {# variation} other {# variations}} of {name}', {
                count: variations,
                name,
              })}
              onClick={() => onChoose(entry)}
            >
              {t('{count, plural, one {# variation} other {# variations}}', { count: variations })}
            </Button>
          )}
          {withheld && <Badge>{withheldLabels[withheld]}</Badge>}
          {lacks.map((gap) => (
            <Badge key={gap} tone="caution">
              {lackLabels[gap]}
            </Badge>
          ))}
        </p>
        <RemoveButton name={name} onRemove={() => remove(id)} />
      </li>
    );
  }

  return (
    <div ref={list} className={styles.products}>
      {sections.map(([section, own]) => (
        <div key={section}>
          <h3>{section || t('Left out')}</h3>
          <ul>{own.flatMap((id) => entries.get(id) ?? []).map(row)}</ul>
        </div>
      ))}
      <output className="visually-hidden">{said}</output>
    </div>
  );
}

/** Two thousand rows are not to be drawn again for each letter of the greeting. Its callbacks only ever set state. */
const Rows = memo(
  ProductRows,
  (before, after) => before.ids === after.ids && before.outline === after.outline,
);

export function ProductsCard({ field, design }: { field: Field<Contents>; design: Design }) {
  const { productIds } = field.value;
  const { data, error } = useAnswer(outlineCatalogue, productIds.length > 0 ? outlineInput(design) : null, {
    keepsPrevious: true,
  });
  const [isAdding, setAdding] = useState(false);
  const [choosing, setChoosing] = useState<OutlineEntry | null>(null);
  const exclusives = data?.products.filter(({ withheld }) => withheld === 'exclusive').length ?? 0;
  const problem = errorOf(part(field, 'productIds')) ?? (error && messageOf(error));
  const actions = (
    <>
      {productIds.length > 0 && (
        <Button look="link" onClick={() => field.update(() => ({ productIds: [], leftOutIds: [] }))}>
          {t('Remove all')}
        </Button>
      )}
      <Button onClick={() => setAdding(true)}>
        <Plus />
        {t('Add products')}
      </Button>
    </>
  );
  return (
    <Card
      title={
        productIds.length > 0
          ? t('{count, plural, one {# product} other {# products}}', { count: productIds.length })
          : t('Products')
      }
      actions={actions}
    >
      {problem && <Banner tone="negative">{problem}</Banner>}
      {exclusives > 0 && (
        <Banner tone="caution">
          {design.customerId === null
            ? t(
                'Left out: {count, plural, one {# product that is} other {# products that are}} exclusive to a customer. Choose that customer to print them.',
                { count: exclusives },
              )
            : t(
                'Left out: {count, plural, one {# product that is} other {# products that are}} exclusive to another customer.',
                { count: exclusives },
              )}
        </Banner>
      )}
      {data ? (
        <Rows
          ids={productIds}
          outline={data.products}
          update={(change) => field.update(change)}
          onChoose={setChoosing}
        />
      ) : (
        productIds.length > 0 && !problem && <Skeleton rows={3} height={48} />
      )}
      <Note>
        {productIds.length > 0
          ? t(
              'Drag a product, or press the arrow keys on its handle. Past the edge of its category it takes the category along.',
            )
          : t(
              'None yet. Add them from a search, from the variations that you have ticked, or from a bundle.',
            )}
      </Note>
      {isAdding && (
        <AddDialog
          contents={field.value}
          onChange={(next) => field.update(() => next)}
          onClose={() => setAdding(false)}
        />
      )}
      {choosing && (
        <VariationsDialog
          product={choosing}
          leftOut={part(field, 'leftOutIds')}
          onClose={() => setChoosing(null)}
        />
      )}
    </Card>
  );
}
