import type { VNode } from 'preact';
import type { View } from '../schema.ts';
import { levelOf } from '../stability.ts';
import { maxStability } from '../vocabulary.ts';
import { seatName } from '../words.ts';
import { Icon } from './cards/icons.tsx';
import { Livery } from './livery.tsx';
import type { Picture } from './picture.ts';
import './status.css';

const phases = ['income', 'event', 'draft', 'play'] as const;

function StabilityTrack({ shown: { stability, level }, previous }: Picture): VNode {
  const steps = Array.from({ length: maxStability }, (_, index) => index + 1);
  const lookOf = (step: number): string =>
    step === stability ? 'now' : step < stability ? '' : step <= previous.stability ? 'gone fallen' : 'gone';
  return (
    <div
      class="stability"
      data-place="stability"
      role="img"
      aria-label={`Stability ${stability} of ${maxStability}, level ${level}`}
    >
      <b>
        <Icon of="stability" /> Stability {stability === 0 && 0}
      </b>
      {[1, 2, 3, 4].map((band) => (
        <span key={band} class={`band level-${band}`} title={`Level ${band}`}>
          {steps
            .filter((step) => levelOf(step) === band)
            .map((step) => (
              <span key={step} class={`step ${lookOf(step)}`} data-spot={`step ${step}`}>
                {step === stability && step}
              </span>
            ))}
        </span>
      ))}
      <b>
        {level < levelOf(stability) ? 'Lowest level' : 'Level'} {level}
      </b>
    </div>
  );
}

function Phases({ phase, ending }: View): VNode {
  if (ending) return <p class="phases">The match is over</p>;
  if (phase === 'claim') return <p class="phases">Claimants are chosen</p>;
  return (
    <ol class="phases" aria-label="Phase">
      {phases.map((it) => (
        <li key={it} aria-current={it === phase ? 'step' : undefined}>
          {it}
        </li>
      ))}
    </ol>
  );
}

export function Status({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  const { round, settings, toAct } = shown;
  return (
    <div class="status">
      <b class="round">
        {round === 0 ? 'Ascension' : `Round ${round}`} {round > 0 && <small>of {settings.roundLimit}</small>}
      </b>
      <Phases {...shown} />
      <b class="to-act">
        {toAct !== null && (
          <>
            <Livery view={shown} seat={toAct} /> {seatName(toAct)} to act
          </>
        )}
      </b>
      <StabilityTrack {...picture} />
    </div>
  );
}
