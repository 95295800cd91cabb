import { Alert, Anchor, Group } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface BannerProps {
  color: string;
  Icon: Icon;
  link?: { to: string; label: string };
  children: ReactNode;
}

/** One line above a screen, with the way to act on it. */
export function Banner({ color, Icon, link, children }: BannerProps): ReactNode {
  return (
    <Alert color={color} icon={<Icon size={18} />} role="status" py={7} className="banner" flex="none">
      <Group justify="space-between" gap={4}>
        <span>{children}</span>
        {link && (
          <Anchor component={Link} to={link.to} inherit c="inherit" fw={600} underline="always">
            {link.label}
          </Anchor>
        )}
      </Group>
    </Alert>
  );
}
