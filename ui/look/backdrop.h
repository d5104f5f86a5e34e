#pragma once

#include "ui/look/scene.h"

namespace quadwell {

/// A scene at one size in device pixels. It is drawn a strip at a time, when first needed, and kept
/// as runs of one colour, which take a small part of a picture's memory and paint as quickly.
class Backdrop {
public:
    Backdrop(const Theme &theme, const Scene &scene, QSize size);

    int scene() const { return m_scene.number; }
    QSize size() const { return m_size; }
    /// The painter's unit must be a device pixel.
    void paint(QPainter &painter, const QRect &part) const;
    /// Draws one more strip ahead of need. False once there is none left.
    bool prepareMore() const;
    std::size_t bytesKept() const;

private:
    struct Run {
        int end = 0;
        QRgb colour = 0;
    };

    struct Strip {
        std::vector<Run> runs;
        std::vector<int> rowStarts; ///< Empty until the strip is drawn.
    };

    const Strip &strip(int index) const;

    Theme m_theme;
    Scene m_scene;
    QSize m_size;
    int m_dot; ///< The side of one of the picture's own pixels: large in pixel art.
    mutable std::vector<Scene::Shape> m_shapes;
    mutable std::vector<Strip> m_strips;
};

} // namespace quadwell
