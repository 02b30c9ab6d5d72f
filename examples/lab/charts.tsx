import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatFigure } from '../../bench/table';
import type { Results } from './experiment';
import { RIVALS } from './rivals';

const HEIGHT = 240;
const AXIS: Plot.Axis = { stroke: '#aaa4cf', grid: { stroke: '#2c2650' } };

export function FrameTimes({ timings }: Results): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current!;
    const rivals = Object.entries(RIVALS).filter(([name]) => name in timings);
    const lines = rivals.map(([name]) => timings[name].samples);
    const options: Plot.Options = {
      width: element.clientWidth,
      height: HEIGHT,
      legend: { live: false },
      scales: { x: { time: false }, y: { range: [0, null] } },
      axes: [
        { ...AXIS, label: 'round', incrs: [1, 2, 4] },
        { ...AXIS, label: 'ms a frame' },
      ],
      series: [
        { label: 'round' },
        ...rivals.map(([, { title, color }]) => ({ label: title, stroke: color, width: 2 })),
      ],
    };
    const plot = new Plot(options, [lines[0].map((_, round) => round + 1), ...lines], element);
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [timings]);
  return <div ref={holder} role="img" aria-label="Each rival's frame time in each round" />;
}

export function PassTimes({ passes }: Results): JSX.Element {
  const longest = Math.max(...Object.values(passes).map(({ value }) => value));
  return (
    <table class="passes">
      <tbody>
        {Object.entries(passes).map(([name, figure]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="bar">
              <div style={{ width: `${(100 * figure.value) / longest}%` }} />
            </td>
            <td>{formatFigure(figure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
