import { keepPreviousData, useIsFetching, useQuery } from '@tanstack/react-query';
import { previewCatalogue, type Design, type PreviewPage } from '@varia/core/contract/catalogues.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useMemo, useRef, useState, type UIEvent } from 'react';
import styles from './catalogues.module.css';
import { useSettled } from './use-settled.ts';

/** The pages that are fetched move on in steps, so that most scrolling asks for nothing. */
const PAGES = 8;
const STEP = 3;
/** In points. A photograph that is no wider is sharp enough from its thumbnail. */
const SMALL = 130;

function Drawing({
  page: { number, svg, photos },
  width,
  height,
}: {
  page: PreviewPage;
  width: number;
  height: number;
}) {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  const share = (points: number, whole: number) => `${(100 * points) / whole}%`;
  return (
    <>
      {photos.map((photo, index) => (
        <img
          key={index}
          alt=""
          src={photo.width > SMALL ? photo.image.large : photo.image.thumbnail}
          style={{
            left: share(photo.x, width),
            top: share(photo.y, height),
            width: share(photo.width, width),
            height: share(photo.height, height),
            objectFit: photo.isCropped ? 'cover' : 'contain',
          }}
        />
      ))}
      <img alt={t('Page {number}', { number })} src={source} />
    </>
  );
}

/** `problem` says why `design` is not the form's latest, if it is not. */
export function Preview({ design, problem }: { design: Design; problem: string | undefined }) {
  const [inView, setInView] = useState(0);
  const isBusy = useIsFetching({ queryKey: [previewCatalogue.path] }) > 0;
  // One request at a time, and then the latest, so that typing never builds up a queue.
  const input = useSettled(
    { ...design, date: today(), firstPage: Math.max(1, inView - (inView % STEP) - 1), pages: PAGES },
    !isBusy,
  );
  const { data, error, refetch } = useQuery({
    queryKey: [previewCatalogue.path, input],
    queryFn: () => api.call(previewCatalogue, input),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
  });
  const { pageCount = 0, width = 210, height = 297, pages = [], withoutFont = [] } = data ?? {};
  const scroller = useRef<HTMLDivElement>(null);
  const front = useRef({ title: design.title, greeting: JSON.stringify(design.greeting) });
  // It turns to the page that is being typed on.
  useEffect(() => {
    const now = { title: design.title, greeting: JSON.stringify(design.greeting) };
    const page =
      scroller.current?.children[
        now.title === front.current.title ? (now.greeting === front.current.greeting ? -1 : 1) : 0
      ];
    front.current = now;
    if (page instanceof HTMLElement) scroller.current?.scrollTo({ top: page.offsetTop - 16 });
  }, [design.title, design.greeting]);
  const follow = ({ currentTarget }: UIEvent) =>
    setInView(Math.floor((pageCount * currentTarget.scrollTop) / currentTarget.scrollHeight));

  return (
    <section className={styles.preview} aria-label={t('Preview')} aria-busy={isBusy}>
      <header>
        <div>
          <h2>{t('Preview')}</h2>
          <output>
            {[
              data && t('{count, plural, one {# page} other {# pages}}', { count: pageCount }),
              isBusy && t('updating…'),
            ]
              .filter(Boolean)
              .join(', ')}
          </output>
        </div>
        {problem && (
          <Banner tone="caution">
            {t('The preview waits for this to be mended: {problem}', { problem })}
          </Banner>
        )}
        {error && (
          <Banner tone="negative" actions={<Button onClick={() => void refetch()}>{t('Retry')}</Button>}>
            {messageOf(error)}
          </Banner>
        )}
        {withoutFont.length > 0 && (
          <Banner tone="negative">
            {t('There is no font for {withoutFont}. Change the text, or ask whoever runs Varia to add one.', {
              withoutFont: withoutFont.map((text) => `“${text}”`).join(', '),
            })}
          </Banner>
        )}
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <div ref={scroller} className={styles.pages} tabIndex={0} onScroll={follow}>
        {Array.from({ length: Math.max(1, pageCount) }, (_, index) => {
          const page = pages.find(({ number }) => number === index + 1);
          return (
            <div key={index} className={styles.page} style={{ aspectRatio: width / height }}>
              {page && <Drawing page={page} width={width} height={height} />}
            </div>
          );
        })}
      </div>
    </section>
  );
}
