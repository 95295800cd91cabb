import type { Preview } from '@storybook/react-vite';
import { Stage, type StageProps } from '../Stage.tsx';

export default {
  decorators: [
    (Story, { parameters, id }) => (
      <Stage key={id} {...(parameters.stage as StageProps | undefined)}>
        <Story />
      </Stage>
    ),
  ],
} satisfies Preview;
